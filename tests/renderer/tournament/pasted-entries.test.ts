import { expect, test } from 'vitest'
import { entriesIn } from '@renderer/features/tournament/setup/pasted-entries'

test('a line is a player, without its number or bullet', () => {
  const { entries } = entriesIn('1. Amara\r\n\n - Ben\tOkri \nChen, Li\n50 Cent', false, new Set())
  expect(entries.map(({ players }) => players)).toEqual([
    ['Amara'],
    ['Ben Okri'],
    ['Chen, Li'],
    ['50 Cent'],
  ])
})

test('whoever has entered, or comes twice, is skipped and counted', () => {
  expect(entriesIn('AMARA\nBen\nben', false, new Set(['amara']))).toEqual({
    entries: [{ players: ['Ben'] }],
    skipped: 2,
  })
})

test('a team may have a name before a colon', () => {
  expect(entriesIn('Owls, Inc: Amara, Ben\nChen & Dita\nEmpty:', true, new Set()).entries).toEqual([
    { teamName: 'Owls, Inc', players: ['Amara', 'Ben'] },
    { players: ['Chen', 'Dita'] },
  ])
})
