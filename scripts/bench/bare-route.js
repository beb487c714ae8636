// The baseline for saving: Fastify and pg alone, reading a proposal's row and writing it back.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const read = 'select * from proposals where proposal_code = $1';
const write = 'update proposals set state = $2, updated_at = now() where proposal_code = $1';

const app = Fastify().patch('/api/proposals/:code', async ({ params: { code }, body }) => {
  const [row] = (await pool.query(read, [code])).rows;
  const state = { ...row.state, lastChange: body.changes };
  await pool.query(write, [code, state]);
  return { ...row, state };
});

console.log(`Serving at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
