import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { criteria, PRESETS } from '@shared/ranking/presets'
import { ruleFileText } from '@shared/ranking/rule-file'
import { tempFolder } from '../data-folder'
import { run } from './command'
import { runHere } from './in-this-process'

const HEADER = 'round,table,player,score,drawn\n'
const ROUNDS = `${HEADER}1,1,Ada,2,\n1,1,Ben,1,\n1,2,Cy,,\n2,1,Ada,1,\n2,1,Cy,1,\n2,2,Ben,,\n`

function fileOf(text, name = 'rounds.csv') {
  const path = join(tempFolder(), name)
  writeFileSync(path, text)
  return path
}

const rank = (text, rules = 'card-game', format = 'csv') =>
  runHere(['rank', fileOf(text), '--rules', rules, '--format', format, '--data', tempFolder()])

test('JSON has each place, name and criterion, and no data folder is touched', () => {
  const folder = tempFolder()
  const args = ['--rules', 'card-game', '--format', 'json', '--data', folder]
  const { status, stdout, stderr } = run(['rank', fileOf(ROUNDS), ...args])
  expect([status, stderr, readdirSync(folder)]).toEqual([0, '', []])
  expect(JSON.parse(stdout)).toMatchObject([
    { place: 1, name: 'Cy', points: 4, 'opponents match rate': 0.666667 },
    { place: 2, name: 'Ada', points: 4, 'opponents match rate': 0.583333, 'game rate': 0.6 },
    { place: 3, name: 'Ben', points: 3 },
  ])
})

test('a rule set’s file ranks as it says, in columns', async () => {
  const rules = { ...PRESETS.chess, criteria: criteria('total-score', 'wins') }
  const { stdout } = await rank(ROUNDS, fileOf(ruleFileText(rules), 'ours.json'), 'text')
  expect(stdout.split('\n')).toEqual([
    'Place  Name  Total score  Wins',
    '    1  Ada             3     2',
    '    2  Cy              1     2',
    '    3  Ben             1     1',
    '',
  ])
})

test.each([
  'Spring Cup\n\nPlayer;Games won;Rd;Board\nAda;2;Round 1;1\nBen;1;;\nCy;bye;;bye\nAda;1;Round 2;1\nCy;1;;\nBEN;;;\n',
  'round,table,name,points\n2,2,Ben,\n1,1,Ada,2\n2,1,Cy,1\n1,2,Cy,-\n1,1,ben,1\n2,1,Ada,1.0\n',
])('the same rounds as people keep them rank the same: %#', async (text) => {
  expect(await rank(text)).toEqual(await rank(ROUNDS))
})

test('places, statuses, penalties and lowest wins are read', async () => {
  const rows = [
    '1,1,Ada,5,,,,yes',
    '1,1,Ben,9,,,,',
    '1,1,Cy,,,forfeit,,',
    '2,1,Ada,,,,,',
    '2,1,Ben,,1,,-1,',
    '2,1,Cy,,,,,',
    ',,Di,,,withdrawn,,',
  ]
  const text = ['round,table,player,score,place,status,penalty,lowest wins', ...rows].join('\n')
  const ranked = JSON.parse((await rank(text, 'pods', 'json')).stdout)
  expect(ranked.map(({ name, points }) => `${name} ${points}`)).toEqual([
    'Ada 5',
    'Ben 4',
    'Cy 0',
    'Di 0',
  ])
})

test.each([
  [`${HEADER}1,1,Ada,2,\n1,1,Ben,,`, 'on line 2: Ben has no score at this table'],
  [`${HEADER}1,1,Ada,2,\n1,2,ada,1,`, 'on line 3: Ada is in round 1 twice'],
  [`${HEADER}1,1,Ada,two,`, 'on line 2: “two” is not a number'],
  [`${HEADER}1,1,,2,`, 'on line 2: A player’s name cannot be empty'],
  [`${HEADER}1,1,Ada,2,1.5`, 'not a number of drawn games'],
  ['round,table,player,place\n1,1,Ada,\n1,1,Ben,2', 'Only some at this table have a place'],
  ['round,table,player,score,status\n1,1,Ada,2,late', '“late” is not a status'],
  ['round,player,score\n1,Ada,2', 'it has no column for the table'],
  [HEADER, 'no rounds'],
])('%j is refused with its cause', async (text, cause) => {
  expect(await rank(text)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})

test('rules that are unknown, broken or newer are refused by name', async () => {
  const why = async (rules) => (await rank(ROUNDS, rules)).stderr
  const changed = (more) =>
    fileOf(JSON.stringify({ ...JSON.parse(ruleFileText(PRESETS.pods)), ...more }))
  expect(await why('poker')).toMatch('card-game, pods, chess), and "poker" is neither')
  expect(await why(fileOf(ROUNDS))).toMatch('is not a rule set')
  expect(await why(changed({ version: 2 }))).toMatch('a newer Close Call')
  expect(await why(changed({ criteria: [] }))).toMatch('at least one criterion')
})

test('groups are ranked apart and without Buchholz, however their tables are numbered', async () => {
  const rounds = 'group,round,table,player,score\nA,1,1,Ada,1\n,,,Ben,0\nb,1,1,Cy,0\n,,,Di,1\n'
  expect((await rank(rounds, 'carcassonne')).stdout.split('\r\n')).toEqual([
    'group,place,name,points,score difference',
    ...['A,1,Ada,1,1', 'A,2,Ben,0,-1', 'B,1,Di,1,1', 'B,2,Cy,0,-1', ''],
  ])
  const { stderr } = await rank(`${rounds}A,2,1,Cy,1\n`)
  expect(stderr).toContain('Cy is in two groups, B and A')
})
