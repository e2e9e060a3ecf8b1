export default {
  // Relative paths, in one flat folder, work behind a proxy at any address.
  base: "./",
  build: { assetsDir: "", assetsInlineLimit: 0 },
  worker: { format: "es" },
};
