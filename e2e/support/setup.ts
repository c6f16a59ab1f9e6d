// Runs before each file in e2e/.
import { afterAll, beforeEach, vi } from 'vitest';
import { endFile } from './end-of-file.ts';

// It slows every start of Node, and these tests start hundreds.
beforeEach(() => void vi.stubEnv('NODE_EXTRA_CA_CERTS', undefined));

afterAll(endFile);
