// The ways out of the page for a text. Safari allows either only during a press, so await nothing before calling them.

/** Neither the share sheet nor the clipboard exists on plain HTTP. */
export const hasShareSheet = (): boolean => typeof navigator.share === 'function';

/** Whether the sheet opened. A player who closes it again has changed their mind, which is no failure. */
export async function openShareSheet(text: string): Promise<boolean> {
  try {
    // Given a `url` of its own, many apps take that and drop the text.
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The second is for a press that comes while the sheet is still opening.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
