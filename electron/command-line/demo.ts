import { refuse } from '@shared/base/refusal'
import { DEMO_EVENINGS, DEMO_SEASON, fillWithDemoSeason } from '../features/demo'
import { realWorld } from '../platform/world'
import { dataFolder } from '../store/data-folder'
import { openStore } from '../store/store'
import { readArguments, readFolder } from './arguments'

export async function demo(args: string[]): Promise<void> {
  const { values } = readArguments({ args, options: { data: { type: 'string' } } })
  // Invented results in the per-user folder would end up in the venue's real league.
  if (values.data === undefined) {
    refuse('usage', 'Name an empty folder for the demo: close-call demo --data DIR')
  }
  const folder = dataFolder(readFolder(values.data))
  const store = await openStore(folder)
  try {
    const results = fillWithDemoSeason(store, realWorld)
    console.log(`${DEMO_SEASON}: ${results} results over ${DEMO_EVENINGS} evenings.`)
    console.error(`Look around with: close-call serve --data "${folder}"`)
  } finally {
    store.close()
  }
}
