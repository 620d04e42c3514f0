/** What each key that types something has on it in the US, by its place. */
const usLabels = new Map(Object.entries({
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
  Quote: "'", Comma: ",", Period: ".", Slash: "/",
}));
for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") usLabels.set(`Key${letter}`, letter);
for (const digit of "0123456789") usLabels.set(`Digit${digit}`, digit);

/** The three rows of letters of the layouts that move them most: US, French, German and Dvorak. */
const us = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
const french = "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!";
const german = "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-";
const layouts = [us, french, german, "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ"];

function usualFor(language: string): string {
  if (/^fr(-FR|-BE)?$/i.test(language)) return french;
  return /^de\b/i.test(language) ? german : us;
}

/** By US label. */
const known = new Map<string, string>();
let likeliest = usualFor(navigator.language);

const labelIn = (layout: string, usLabel: string): string | undefined => (usLabel.length === 1 ? layout[us.indexOf(usLabel)] : undefined);

function learn(code: string, typed: string): void {
  const usLabel = usLabels.get(code);
  if (!usLabel || typed.length !== 1) return;
  const label = typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  // The player has switched to another layout.
  if ((known.get(usLabel) ?? label) !== label) known.clear();
  known.set(usLabel, label);
  const matches = (layout: string): number => [...known].filter(([key, own]) => labelIn(layout, key) === own).length;
  likeliest = layouts.reduce((best, layout) => (matches(layout) > matches(best) ? layout : best), likeliest);
}

/** Only Chromium tells the layout, and only under https. Elsewhere, it shows in the keys that are pressed. */
function askTheBrowser(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then((map) => map.forEach((typed, code) => learn(code, typed)), console.warn);
}

function watch(event: KeyboardEvent): void {
  const isAltered = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"].some((key) => event.getModifierState(key));
  if (!isAltered) learn(event.code, event.key);
}

askTheBrowser();
window.addEventListener("focus", askTheBrowser);
window.addEventListener("keydown", watch, { capture: true });

export const keyboard = {
  /** What this player's keyboard has where a US one has that. */
  labelOf: (usLabel: string): string => known.get(usLabel) ?? labelIn(likeliest, usLabel) ?? usLabel,
};
