export default {
  // Relative paths, in one flat folder, work behind a proxy at any address.
  base: "./",
  build: { target: ["safari16", "firefox115", "chrome111"], assetsDir: "", assetsInlineLimit: 0 },
  worker: { format: "es" },
};
