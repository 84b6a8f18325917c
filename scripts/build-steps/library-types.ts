import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

// Only the library's own two files get declarations: nothing else in the package is public.
for (const name of ['index', 'types']) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(`src/library/${name}.ts`, 'utf8'), {
    reportDiagnostics: true,
  });
  if (diagnostics[0]) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  writeFileSync(`dist/library/${name}.d.ts`, outputText.replaceAll('./types.ts', './types.js'));
}
