/** See scripts/assemblyscript.js. */
declare module '*?assemblyscript' {
  const base64: string;
  export default base64;
}
