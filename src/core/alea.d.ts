// seedrandom's main module loads all seven of its generators and node:crypto, which slows start-up.
declare module 'seedrandom/lib/alea' {
  const alea: typeof import('seedrandom').alea;
  export default alea;
}
