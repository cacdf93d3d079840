import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../../build/paths.mjs'

const pages = join(root, 'renderer')
const sources = readdirSync(pages, { recursive: true })
  .filter((file) => /\.(vue|ts)$/.test(file))
  .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(pages, file), 'utf8')])

// The latest binding of a key has it, so one that arrives with a knock would take it from a game.
test.each([
  ['Q', ['features/queue/first-item.ts']],
  [
    'V',
    [
      // These are a shelf game's own vote, in a dialog.
      'features/decisions/DecisionTools.vue',
      'features/decisions/VoteCount.vue',
      'features/polls/PollControls.vue',
      'features/reports/ReportRow.vue',
      // These are on Tonight, where there is no vote.
      'features/screens/ScreenDialog.vue',
      'features/screens/ScreensBox.vue',
    ],
  ],
])('%s, which a phone can bring into play at any moment, has no other use', (key, owners) => {
  const named = new RegExp(`['"]${key}['"]`)
  const users = sources.filter(([, text]) => named.test(text)).map(([file]) => file)
  expect(users.sort()).toEqual(owners)
})
