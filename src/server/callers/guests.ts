// A guest is only a name, which anyone can type. The prefix keeps their rows apart from those of every other player.

const PREFIX = 'telnet:';

export const guestKey = (name: string): string => PREFIX + name.normalize().toLowerCase();

export const isGuestKey = (player: string): boolean => player.startsWith(PREFIX);
