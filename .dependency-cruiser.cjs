// Imports run down this list and never up. See docs/architecture.md.
const layers = [
  ['cli', 'web', 'site', 'library'],
  ['server', 'chat'],
  ['campaign'],
  ['store'],
  ['formats', 'text', 'random'],
  ['feast', 'wastes'],
  ['game'],
  ['dice'],
];

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const tests = '\\.test\\.tsx?$|/testing/';
const core = inFolders(['feast', 'wastes', 'game', 'dice']);

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(1)
      .map((layer, index) =>
        forbid(`${layer[0]}-imports-upwards`, inFolders(layer), { path: inFolders(layers.slice(0, index + 1).flat()) }),
      ),
    forbid('feast-knows-wastes', '^src/feast/', { path: '^src/wastes/' }),
    forbid('wastes-knows-feast', '^src/wastes/', { path: '^src/feast/' }),
    forbid('core-does-io', core, { dependencyTypes: ['core'] }),
    forbid('web-bypasses-http', '^src/web/', {
      path: inFolders(['cli', 'library', 'server', 'campaign', 'store']),
      dependencyTypesNot: ['type-only'],
    }),
    forbid('source-imports-tests', '^src/', { path: `^src/.*(${tests})` }),
    forbid('unresolved', '^src/', { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
