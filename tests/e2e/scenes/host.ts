// `build/bundle-test-host.ts` bundles this, since Playwright cannot load the host from its sources.
export { startHost } from '../../../electron/app/start'
export { realWorld } from '../../../electron/platform/world'
export { inThisThread } from '../../electron/workers'
