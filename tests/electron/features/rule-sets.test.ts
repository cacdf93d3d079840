import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { ruleFileText } from '@shared/ranking/rule-file'
import { everyRow } from '../data-folder'
import { callRoute } from '../host/photos'
import { openRoom } from '../host/room'
import { createCup } from '../host/tournament/cup'

const OURS = { ...PRESETS.catan, name: 'Café Catan', scoreCap: 12 }
const FILE = ruleFileText(OURS)

test('a rule set is saved, changed and deleted, and a tournament keeps its own copy', async () => {
  const { referee } = await createCup(4, { rules: OURS })
  await referee.do('rules.save', { rules: OURS })
  const [{ id: ruleSetId }] = referee.ruleSets
  await referee.do('rules.save', { ruleSetId, rules: { ...OURS, scoreCap: null } })
  expect(referee.ruleSets).toEqual([{ id: ruleSetId, rules: { ...OURS, scoreCap: null } }])
  for (const name of ['café catan', 'Chess']) {
    const answer = await referee.send('rules.save', { rules: { ...OURS, name } })
    expect(answer.code).toBe('repeated-name')
  }
  await referee.do('rules.delete', { ruleSetId })
  expect([referee.ruleSets, referee.tournament.setup.rules]).toEqual([[], OURS])
})

test('an erasure reaches the names of rule sets', async () => {
  const rules = { ...OURS, name: 'Catan by Wilhelmina' }
  const { room, referee } = await createCup(4, { rules })
  await referee.do('rules.save', { rules })
  await referee.do('player.add', { name: 'Wilhelmina' })
  const playerId = referee.players.find(({ name }) => name === 'Wilhelmina').id
  await referee.do('player.erase', { playerId })
  expect(referee.ruleSets).toHaveLength(1)
  expect(JSON.stringify(everyRow(room.folder))).not.toContain('Wilhelmina')
})

test('a file is read however it was saved, or refused with the cause', async () => {
  const { running } = await openRoom()
  const open = (body) => callRoute(running, '/api/rule-files?name=ours.json', body)
  for (const encoding of ['utf8', 'utf16le']) {
    expect(await (await open(Buffer.from(`\ufeff${FILE}`, encoding))).json()).toEqual(OURS)
  }
  for (const [body, cause] of [
    ['round,table\n1,1', 'ours.json is not a rule set'],
    [FILE.slice(0, 80), 'broken or cut short'],
    [FILE.replace('"version": 1', '"version": 2'), 'from a newer Close Call'],
    [FILE.replace('"wins"', '"luck"'), 'item 1 of “criteria”'],
    [FILE.replace('"scoreCap": 12', '"scoreCap": "12"'), '“score cap” must be a number'],
    [' '.repeat(1_100_000), 'larger than 1 MB'],
  ]) {
    const answer = await open(body)
    expect([answer.ok, await answer.text()]).toEqual([false, expect.stringContaining(cause)])
  }
})
