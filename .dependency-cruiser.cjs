// In each of these folders, imports run down the list and never up. See docs/architecture.md.
const layers = {
  src: [
    'cli|web|site|library',
    'server|chat',
    'campaign',
    'store',
    'formats|text|random',
    'feast|wastes',
    'game',
    'dice',
    'result',
  ],
  'src/wastes': ['analysis', 'view', 'commands', 'day', 'rules', 'engine', 'model', 'ruleset'],
  'src/campaign': ['games', 'transfer', 'requests', 'live', 'state'],
  'src/feast': ['rest', 'table', 'advice', 'odds', 'model'],
  'src/chat': ['telegram|discord', 'news', 'screens', 'delivery'],
  'src/web': [
    'site',
    'app',
    'home|rules',
    'games',
    'feast|wastes',
    'people',
    'chat',
    'campaign',
    'links',
    'shell',
    'http|kit',
  ],
};

const tests = '\\.test\\.tsx?$|/testing/';
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

const upwards = Object.entries(layers).flatMap(([folder, rows]) =>
  rows.slice(1).map((row, index) =>
    forbid(`${folder}/${row} imports upwards`, `^${folder}/(${row})/`, {
      path: `^${folder}/(${rows.slice(0, index + 1).join('|')})/`,
    }),
  ),
);

module.exports = {
  forbidden: [
    ...upwards,
    { ...forbid('folders-in-a-circle', '^src/', { circular: true }), scope: 'folder' },
    // That rule counts a folder's own files and its subfolders as one. Here the files are above them, or below them.
    forbid('subfolder-imports-its-top', '^src/(wastes|feast|chat|web)/[^/]+/', { path: '^src/$1/[^/]+$' }),
    forbid('base-imports-a-subfolder', '^src/(campaign|formats|web/wastes|web/feast)/[^/]+$', {
      path: '^src/$1/[^/]+/',
    }),
    forbid('feast-knows-wastes', '^src/(web/)?feast/', { path: '^src/(web/)?wastes/' }),
    forbid('wastes-knows-feast', '^src/(web/)?wastes/', { path: '^src/(web/)?feast/' }),
    forbid('core-does-io', '^src/(feast|wastes|game|dice|result)/', { dependencyTypes: ['core'] }),
    forbid('web-bypasses-http', '^src/web/', {
      path: '^src/(cli|library|server|campaign|store)/',
      dependencyTypesNot: ['type-only'],
    }),
    forbid('source-imports-tests', '^src/', { path: `^src/.*(${tests})` }),
    forbid('unresolved', '^src/', { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    doNotFollow: { path: `node_modules|${tests}` },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
