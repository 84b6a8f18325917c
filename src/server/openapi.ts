import { z } from 'zod';
import type { AnyHostedGame } from '../campaign/state/revision.ts';
import { errorSchema } from './answers.ts';
import { ROUTES, type Route, type RouteAccess } from './api.ts';
import { RELEASE } from './services.ts';

type Json = Record<string, unknown>;

const WHO: Readonly<Record<RouteAccess, string>> = {
  anyone: 'Anyone.',
  person: 'Anyone who is signed in.',
  creator: 'A holder of the host’s key, or anyone on an open server.',
  host: 'A holder of the host’s key.',
  member: 'A member of the campaign. Each command and query has its own `x-access`.',
  keeper: 'The campaign’s game master or owner.',
  owner: 'The campaign’s owner.',
};

const reference = (name: string): Json => ({ $ref: `#/components/schemas/${name}` });
const pascal = (words: string): string => words.replace(/(?:^|[^a-z]+)([a-z]?)/gi, (_, first) => first.toUpperCase());

/** The document's named schemas. A schema's own definitions and references move here with it. */
class Components {
  readonly schemas: Record<string, Json> = {};
  /** For a field marked `fromGames`, the games' schemas that it may match. */
  readonly fromGames: Record<string, Json[]> = { setup: [], command: [], query: [] };

  add(name: string, schema: z.ZodType, io: 'input' | 'output', more: Json = {}): Json {
    const generated = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
    const {
      $schema: _,
      $defs = {},
      ...own
    } = JSON.parse(generated, (key, value) => {
      if (key === '$ref' && typeof value === 'string')
        return reference(value.replace('#', name).replace('/$defs/', '.')).$ref;
      if (typeof value?.fromGames !== 'string') return value;
      const { fromGames, ...rest } = value;
      return { ...rest, anyOf: this.fromGames[fromGames] };
    });
    for (const [inner, definition] of Object.entries<Json>($defs)) this.schemas[`${name}.${inner}`] = definition;
    this.schemas[name] = { ...own, ...more };
    return reference(name);
  }

  addGame({ game }: AnyHostedGame): void {
    const prefix = pascal(game.id);
    this.fromGames.setup?.push(this.add(`${prefix}Setup`, game.setupSchema, 'input'));
    this.fromGames.command?.push(
      this.add(`${prefix}Command`, game.commandSchema, 'input', { 'x-access': game.access }),
    );
    for (const [name, { input, access }] of Object.entries(game.queries)) {
      const more = { description: `The input of the query \`${name}\` in \`${game.id}\`.`, 'x-access': access };
      this.fromGames.query?.push(this.add(`${prefix}${pascal(name)}Query`, input, 'input', more));
    }
  }
}

function parametersOf(path: string, query: z.ZodType | undefined): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const fields = query ? (z.toJSONSchema(query, { io: 'input' }).properties ?? {}) : {};
  return [...inPath, ...Object.entries(fields).map(([name, schema]) => ({ name, in: 'query', schema }))];
}

function operationOf(name: string, route: Route, components: Components): Json {
  const id = pascal(name.toLowerCase().replace(' /api', '').replace('/campaigns/{campaign}', '/campaign'));
  const content = (schema: z.ZodType | string, suffix: string, io: 'input' | 'output'): Json =>
    typeof schema === 'string'
      ? { [schema]: { schema: { type: 'string' } } }
      : { 'application/json': { schema: components.add(id + suffix, schema, io) } };
  const body = route.body ?? route.takes;
  return {
    operationId: id,
    summary: route.summary,
    description: WHO[route.access],
    ...(route.access === 'anyone' && { security: [] }),
    parameters: parametersOf(name, route.query),
    ...(body && { requestBody: { required: true, content: content(body, 'Request', 'input') } }),
    responses: {
      200: { description: 'Done.', content: content(route.answer, 'Answer', 'output') },
      default: { description: 'Refused.', content: { 'application/json': { schema: reference('Error') } } },
    },
  };
}

/** Made from the schemas that validate requests: the routes' and the games' own. */
export function openApiDocument(games: readonly AnyHostedGame[]): Json {
  const components = new Components();
  components.add('Error', errorSchema, 'output');
  for (const hosted of games) components.addGame(hosted);
  const paths: Record<string, Json> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method = '', path = ''] = name.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(name, route, components) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Prival', version: RELEASE },
    security: [{ bearer: [] }, { cookie: [] }],
    paths,
    components: {
      schemas: components.schemas,
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: 'prival' },
      },
    },
  };
}
