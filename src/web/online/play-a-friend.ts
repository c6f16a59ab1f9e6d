/** Opens a room with these options, and goes to `#/KIND?room=CODE`. A refusal is shown as a notice. */
export const playAFriend = (_kind: string, _options: unknown): Promise<void> => Promise.resolve();
