import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_PACK_FILES } from './read.ts';

/** The YAML and JSON files under a folder, in a fixed order. It stops one past the limit, and follows no link to a folder. */
export function packFilesIn(folder: string): string[] {
  const files: string[] = [];
  const folders = [folder];
  for (const current of folders) {
    for (const entry of readdirSync(current, { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name.endsWith('.schema.json')) continue;
      const path = join(current, entry.name);
      if (!entry.isDirectory()) {
        if (/\.(ya?ml|json)$/i.test(entry.name)) files.push(path);
      } else folders.push(path);
      if (files.length > MAX_PACK_FILES) return files;
    }
  }
  return files.sort();
}
