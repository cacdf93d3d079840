import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { ruleFileText } from '@shared/ranking/rule-file'
import { join } from '../../electron/host/phones/guests'
import { beginRun, seeds, Tally } from './campaign'
import { EDGE_TEXTS } from './edges'
import { LABELS, livedIn, request } from './lived-in'
import { mutatedArchive, mutatedBytes } from './mutations'
import { PHOTOS } from './samples'
import { Watch } from './watch'

const routeNames = new Set()
const tally = new Tally()

async function beginWatching(seed) {
  const run = beginRun(seed)
  const room = await livedIn(run.luck)
  const watch = new Watch(room, run)
  const { routes } = room.running.host
  for (const { method, path } of routes) routeNames.add(`${method} ${path}`)
  const { id } = room.referee.decks.find(({ name }) => name === 'Team')
  const deck = await room.referee.do('deck.read', { deckId: id })
  async function ask(path, options = {}) {
    const method = options.method ?? (options.body ? 'POST' : 'GET')
    const answer = await watch.answer(() => request(room, path, options))
    if (answer.code >= 500) run.found(`Answered ${answer.code}: ${answer.message}`)
    const route = routes.find(
      (each) => each.method === method && each.path.test(path.split('?')[0]),
    )
    if (route) tally.note(`${method} ${route.path}`, answer)
    return answer
  }
  return { room, run, watch, deck, ask, luck: run.luck }
}

test.each(seeds(1))('any request is answered or refused whole: seed %i', async (seed) => {
  const { room, run, watch, deck, ask, luck } = await beginWatching(seed)
  const { logoPath } = JSON.parse((await ask('/api/logo', { body: PHOTOS[0].bytes })).reply)
  await ask('/api/page-faults', { body: JSON.stringify({ name: 'TypeError', places: [] }) })
  await ask('/api/rule-files?name=a.json', { body: ruleFileText(PRESETS.chess) })
  await room.referee.do('devices.invite')
  await ask(`/pair/${room.referee.devices.code}`)
  await room.referee.do('phones.admission', { mode: 'open' })
  const card = { deckId: deck.id, labels: LABELS, name: 'Zed', facts: ['Vet', 'Newt'] }
  await ask('/api/own-card', { body: JSON.stringify(card), token: (await join(room, 'Zed')).token })
  const paths = [
    logoPath,
    `/api/matches/${room.referee.match.id}/file`,
    `/api/portraits/${room.referee.people[0]?.portrait ?? 'none'}.svg`,
    `/api/photos/${deck.cards[0].portrait.replace('photo-', '')}.jpg`,
    ...['ccdeck', 'xlsx'].map((format) => `/api/deck-files/${deck.id}.${format}`),
    `/api/tournaments/${(await room.referee.do('tournament.list')).tournaments[0].id}/standings.csv`,
    '/api/rule-files?name=a.json',
    `/api/site.zip?names=full&season=${room.referee.evening.seasons[0].id}`,
    `/api/exports/standings.csv?season=${room.referee.evening.seasons[0].id}`,
    ...['players', 'results', 'deck', 'games'].map((what) => `/api/imports/${what}?name=a.csv`),
    ...['/api/backup', '/api/backup/check', '/api/logo/removal', '/api/own-card'],
    ...['/', '/referee/', '/pair/BCDFG', '/assets/a.js', '/ws', '/api/page-faults'],
  ]
  for (const path of paths) {
    for (const method of ['GET', 'POST']) await ask((run.doing = path), { method })
    for (let count = 0; count < 10; count += 1) {
      const parts = path.slice(1).split(/\b/)
      const edge = luck.pick(EDGE_TEXTS).toWellFormed()
      const part = luck.pick([edge, encodeURIComponent(edge), luck.pick(parts), '99', '%ff'])
      run.doing = `/${parts.with(luck.below(parts.length), part).join('')}`
      const method = luck.pick(['GET', 'GET', 'GET', 'POST', 'POST', 'PUT'])
      const body = method === 'GET' ? undefined : edge
      await ask(run.doing, { method, body, token: luck.oneIn(5) ? 'wrong' : undefined })
    }
  }
  await watch.checkRestart()
  run.end()
})

test.each(seeds(1))(
  'a spoilt photo or deck file is kept whole or refused: seed %i',
  async (seed) => {
    const { room, run, watch, deck, ask, luck } = await beginWatching(seed)
    for (let count = 0; count < 70; count += 1) {
      const { name, bytes } = luck.pick(PHOTOS)
      const body = mutatedBytes(bytes, luck)
      run.doing = `${name} as ${body.toString('base64')}`
      await ask(luck.oneIn(8) ? '/api/logo' : '/api/photos', { method: 'POST', body })
    }

    const { reply: file } = await ask(`/api/deck-files/${deck.id}.ccdeck`)
    const wordsOn = ({ cards }) => cards.map(({ name, facts }) => [name, facts])
    for (let count = 0; count < 100; count += 1) {
      const mutate = luck.pick([mutatedBytes, mutatedArchive])
      run.doing = `deck file ${count}`
      const { reply } = await ask('/api/deck-files', { method: 'POST', body: mutate(file, luck) })
      if (!reply) continue
      const { deckId, cards } = JSON.parse(reply)
      const opened = await room.referee.do('deck.read', { deckId })
      if (opened.cards.length !== cards) run.found(`Kept ${opened.cards.length} of ${cards} cards`)
      if (mutate === mutatedBytes && !isDeepStrictEqual(wordsOn(opened), wordsOn(deck))) {
        run.found('Took a damaged deck file for another deck')
      }
    }
    await watch.checkRestart()
    run.end()
  },
)

test.each(seeds(1))(
  'a damaged backup is restored as it was made or refused: seed %i',
  async (seed) => {
    const { run, watch, ask, luck } = await beginWatching(seed)
    const { reply: backup } = await ask('/api/backup')
    const restore = (body) => ask('/api/backup/restore', { method: 'POST', body })
    await ask('/api/backup/check', { body: backup })
    await restore(backup)
    const sound = watch.rows()
    for (let count = 0; count < 40; count += 1) {
      run.doing = `backup ${count}`
      // Most of a page is empty, so the damage is aimed at the header or at a page's last rows.
      const end = luck.oneIn(8) ? 100 : 4096 * (1 + luck.below(backup.length / 4096))
      const [head, part, tail] = [[0, end - 100], [end - 100, end], [end]].map((range) =>
        backup.subarray(...range),
      )
      if ((await restore(Buffer.concat([head, mutatedBytes(part, luck), tail]))).code) continue
      const rows = watch.rows()
      const changed = Object.keys(sound).filter((table) => rows[table] !== sound[table])
      if (changed.length > 0) run.found(`Restored other ${changed} than were backed up`)
    }
    await watch.checkRestart()
    run.end()
  },
)

test('every route was reached, and answered at least once', () => {
  tally.print('requests')
  expect(routeNames.size).toBeGreaterThan(0)
  expect(tally.neverAccepted([...routeNames])).toEqual([])
})
