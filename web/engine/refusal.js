/** The engine's "no": a stable code for the page to translate, and the facts behind it. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, any>} [details]
   * @param {string} [message] in English
   */
  constructor(code, details = {}, message = code) {
    super(message);
    this.name = "Refusal";
    this.code = code;
    this.details = details;
  }
}
