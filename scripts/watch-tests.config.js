// Every workspace's unit tests, as one project list for `npm run test:watch`.
export default {
  root: `${import.meta.dirname}/..`,
  test: { projects: ["apps/*", "packages/fleet", "packages/{battleship,common}/*"] },
};
