import { encode } from "uqr";
import { dialog } from "./dialog";
import { display } from "./display";

export const sharing = {
  /** Returns what to tell the player, if anything. */
  share(link: string): string {
    const showIt = (): void => void dialog.ask("Pass it on", "Copy this, and send it.", link, link.length, false);
    // Over plain http there is no sharing sheet and no clipboard.
    if (!isSecureContext) {
      showIt();
      return "";
    }
    if (display.handheld && "share" in navigator) {
      navigator.share(link.includes("://") ? { url: link } : { text: link }).catch(console.warn);
      return "";
    }
    navigator.clipboard.writeText(link).catch(showIt);
    return "Copied";
  },

  qrCode(text: string): boolean[][] {
    try {
      return encode(text, { border: 0 }).data;
    } catch {
      return []; // too long
    }
  },
};
