# For grading a class on macOS or Windows, which lack the sandbox. See docs/grading.md.
FROM node:22-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap default-jdk-headless
COPY . /flotilla
RUN cd /flotilla && npm run build
ENTRYPOINT ["node", "/flotilla/dist/battleship.js"]
WORKDIR /class
