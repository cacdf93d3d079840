import { expect, test } from 'vitest'
import { filesHolding } from '../../data-folder'
import { enter } from '../../host/ledger'
import { createCup, DOUBLE, startCup } from '../../host/tournament/cup'

const onPlayer = (cup, type, name, fields) =>
  cup.send(type, { playerId: cup.referee.idOf(name), ...fields })

function backUp({ room }) {
  return room.running.host.store.backups.automatic('import', room.world.now())
}

test('an entrant who is renamed, or merged into somebody else, plays on under that name', async () => {
  const cup = await startCup(4)
  await cup.favourites('Semi-final 1')
  await enter(cup.referee, { Anne: 1, Zed: 0 })
  await onPlayer(cup, 'player.merge', 'Ann', { intoId: cup.referee.idOf('Anne') })
  await onPlayer(cup, 'player.rename', 'Bo', { name: 'Beau' })
  expect(await cup.playOut()).toEqual(['1 Anne', '2 Beau', '3 Cy', '3 Di'])
  expect((await cup.played()).Anne).toBe(3)
})

test('two entrants are not merged, and one who is erased keeps their place', async () => {
  const cup = await createCup(4)
  const merge = await onPlayer(cup, 'player.merge', 'Ann', { intoId: cup.referee.idOf('Bo') })
  expect(merge.message).toContain('both entered Spring Cup')
  await onPlayer(cup, 'player.erase', 'Bo')
  await cup.do('round.start')
  await cup.deal('Semi-final 2')
  expect(cup.referee.match.names.toSorted()).toEqual(['Cy', 'Erased player 1'])
})

test('no byte holds an erased entrant’s name, in a team’s or a tournament’s, and play goes on', async () => {
  const teams = [
    { players: ['Quentina', 'Bo'], teamName: 'Quentina’s Aces' },
    { players: ['Cy'], teamName: 'Beat quentina' },
    { players: ['Di'] },
  ]
  const cup = await startCup(teams, { name: 'Quentina’s birthday' })
  await backUp(cup)
  expect(filesHolding(cup.room.folder, /quentina/i).length).toBeGreaterThan(1)

  expect((await onPlayer(cup, 'player.erase', 'Quentina')).reply.untouched).toEqual([])
  expect(filesHolding(cup.room.folder, /quentina/i)).toEqual([])
  expect(JSON.stringify((await cup.room.screen.caughtUp()).tournament)).not.toMatch(/quentina/i)
  for (const title of ['Semi-final 2', 'Final']) {
    await cup.deal(title)
    await cup.finish('Di')
  }
  expect(cup.view.placings[0]).toEqual({ entrant: 2, place: 1 })
})

test('a backup of a half-played tournament is restored whole, and plays on', async () => {
  const cup = await startCup(7, { format: DOUBLE })
  await cup.favourites(...cup.titlesOf('ready').slice(0, 2))
  await cup.deal(cup.titlesOf('ready')[0])
  await cup.do('round.time', { timer: { leftMs: 60_000, running: false } })
  await backUp(cup)
  const [{ name }] = (await cup.do('backup.list')).backups
  const [halfway, [winner]] = [cup.view, cup.referee.match.names]
  await cup.finish(winner)
  const podium = await cup.playOut()

  await cup.do('backup.restore', { name })
  expect(cup.view).toEqual(halfway)
  await cup.finish(winner)
  expect(await cup.playOut()).toEqual(podium)
})
