import { dirname } from 'node:path';

/** The folder that holds package.json. The bundle runs as if it were a file in src/. */
export const PACKAGE_ROOT = dirname(__dirname);
