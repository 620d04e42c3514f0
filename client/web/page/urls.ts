const escapeFor = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** The browser's own reading of links, for shared/net/url.hpp. */
export const urls = {
  parse(text: string): Record<string, string | boolean> | undefined {
    try {
      const { protocol, hostname, port, pathname, search, hash, username } = new URL(text);
      if (hostname === "") return undefined;
      return {
        scheme: protocol.slice(0, -1),
        host: hostname.toLowerCase().replace(/^\[|\]$/g, ""),
        port,
        path: pathname,
        query: search.slice(1),
        fragment: hash.slice(1),
        hasUser: username !== "",
      };
    } catch {
      return undefined;
    }
  },

  argumentsOf(query: string): string[][] {
    const pairs: string[][] = [];
    new URLSearchParams(query).forEach((value, name) => pairs.push([name, value]));
    return pairs;
  },

  encode: (text: string): string => encodeURIComponent(text).replace(/[!'()*]|[-._~]$/g, escapeFor),

  /** Unlike decodeURIComponent, this lets a stray % stand for itself. */
  decode: (text: string): string => new URLSearchParams(`text=${text.replace(/[+&]/g, escapeFor)}`).get("text") ?? "",
};
