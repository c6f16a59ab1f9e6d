/** Code page 437, the character set of the IBM PC, from byte 128 up. Below that it is ASCII. */
export const CP437_UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export function decodeCp437(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => (byte < 128 ? byte : CP437_UPPER_HALF.charCodeAt(byte - 128)));
  return new TextDecoder('utf-16le').decode(units);
}
