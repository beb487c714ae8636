import type { TestServer } from '../api/server.ts';

/** The kind of each case that staff have been told of, oldest first. */
export async function staffCases({ connection }: TestServer): Promise<string[]> {
  const { rows } = await connection.executeSql(
    `select data->>'kind' as kind from pgboss.job where name = 'tell-staff' order by created_on`,
    [],
  );
  return rows.map(({ kind }: any) => kind);
}
