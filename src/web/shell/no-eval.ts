// The content security policy forbids eval, which zod would try. This is `z.config`, without zod in the first screen's script.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
