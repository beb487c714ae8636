// Generated from schemas/api/ by `npm run generate`.
