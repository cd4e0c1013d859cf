// What the build adds.
declare const RELEASE: { name: string; files: Record<string, string> };
declare module "*/release.js" {
  export const PLAYER: string;
}
declare module "*/pyodide.mjs";
