/** In the page's language. The bundler finds each call, so the sentence must be written out in it. */
export const say = (english: string): string => SENTENCES[document.documentElement.lang]?.[english] ?? english;
