// The reader's choice of colours, on any page of the site.

export const THEMES = ["auto", "light", "dark"] as const;

export function setTheme(chosen?: string): void {
  const theme = THEMES.find((known) => known === chosen) ?? "auto";
  document.documentElement.dataset.theme = theme;
  for (const figure of document.querySelectorAll("bfs-frontier")) figure.setAttribute("theme", theme);
}
