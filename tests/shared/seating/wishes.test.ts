import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawLineup } from '@shared/league/team-draw'
import { seatLatecomers } from '@shared/seating/latecomers'
import { seatRound } from '@shared/seating/planner'
import { seatWishes } from '@shared/seating/wishes'
import { upTo } from './tally'

const SEEDED = { seed: 15, numRuns: 60 }

/** A seating, and wishes that it honours. Dense ones leave few other seatings that do. */
const honourable = (tables, size) =>
  fc
    .record({
      sizes: fc.array(fc.integer({ min: 2, max: size }), { minLength: 2, maxLength: tables }),
      seed: fc.nat(),
    })
    .chain(({ sizes, seed }) => {
      const seats = sizes.flatMap((each, table) => Array(each).fill(table))
      return fc.shuffledSubarray(seats, { minLength: seats.length }).chain((tableOf) => {
        const players = upTo(tableOf.length)
        const pairs = players.flatMap((a) =>
          players.flatMap((b) => (a < b && tableOf[a] !== tableOf[b] ? [[a, b]] : [])),
        )
        const pinned = fc.subarray(players, { maxLength: 4 })
        return fc.tuple(pinned, fc.subarray(pairs)).map(([pins, apart]) => ({
          ...{ sizes, seed, players, tableOf, apart },
          pins: Object.fromEntries(pins.map((player) => [player, tableOf[player]])),
        }))
      })
    })

const wishesOf = (room) => seatWishes(room, room.players, upTo(room.sizes.length))

function unmetIn(tables, { pins = {}, apart }) {
  return [
    ...Object.entries(pins).filter(([player, table]) => !tables[table].includes(Number(player))),
    ...apart.filter((pair) => tables.some((table) => pair.every((one) => table.includes(one)))),
  ]
}

function draw(room, met = room.players.map(() => room.players.map(() => 0))) {
  const { sizes, seed, players } = room
  const tables = seatRound({ sizes, seed, met, short: players.map((at) => at % 2) }, wishesOf(room))
  expect(tables.map(({ length }) => length)).toEqual(sizes)
  expect(tables.flat().sort((a, b) => a - b)).toEqual(players)
  return tables
}

test('whenever a seating honours the wishes, the draw does, whatever it costs in repeats', () => {
  fc.assert(
    fc.property(honourable(4, 4), (room) => {
      const { players, tableOf } = room
      const met = players.map((a) => players.map((b) => Number(tableOf[a] === tableOf[b])))
      expect(unmetIn(draw(room, met), room)).toEqual([])
    }),
    { ...SEEDED, numRuns: 25 },
  )
})

test('so it does in a room of up to 60', () => {
  fc.assert(
    fc.property(honourable(10, 6), (room) => {
      const few = { ...room, apart: room.apart.filter((_, at) => at % 5 === 0) }
      expect(unmetIn(draw(few), few)).toEqual([])
    }),
    { ...SEEDED, numRuns: 20 },
  )
})

test('so do latecomers, and nobody else moves', () => {
  fc.assert(
    fc.property(honourable(4, 5), (room) => {
      const { sizes, players, tableOf } = room
      const late = players.filter((player) => player % 2 === 0)
      const seated = sizes.map((_, table) =>
        players.filter((player) => tableOf[player] === table && !late.includes(player)),
      )
      const tables = seatLatecomers(late, { seated, seats: sizes, met: [], wishes: wishesOf(room) })
      expect(unmetIn(tables, room)).toEqual([])
      expect(tables.map(({ length }) => length)).toEqual(sizes)
      expect(tables.map((table, at) => table.slice(0, seated[at].length))).toEqual(seated)
    }),
    SEEDED,
  )
})

test('wishes that cannot all be met lose as few as possible, and a pin last', () => {
  const players = upTo(6)
  const feuding = upTo(4).flatMap((a) => upTo(a).map((b) => [a, b]))
  const room = { sizes: [3, 3], seed: 1, players, pins: { 0: 1, 1: 1 }, apart: feuding }
  expect(unmetIn(draw(room), room)).toEqual([
    [1, 0],
    [3, 2],
  ])
  const crowded = { ...room, pins: { 0: 0, 1: 0, 2: 0, 3: 0 }, apart: [] }
  expect(unmetIn(draw(crowded), crowded)).toHaveLength(1)
})

test('wishes leave the planner free to avoid repeats', () => {
  const players = upTo(16)
  const met = players.map((a) => players.map((b) => Number(a >> 2 === b >> 2)))
  const room = { sizes: [4, 4, 4, 4], seed: 1, players, pins: { 0: 3 }, apart: [[0, 5]] }
  const tables = draw(room, met)
  expect(unmetIn(tables, room)).toEqual([])
  expect(tables.map((table) => new Set(table.map((at) => at >> 2)).size)).toEqual([4, 4, 4, 4])
})

test.each(upTo(5))('of three who cannot meet, in two teams, one leads (seed %i)', (seed) => {
  const apart = ['ab', 'bc', 'ac'].map((pair) => [...pair])
  const request = { people: [...'abcdef'], teams: 2, leads: 1, seed, tonight: [], led: [], apart }
  expect(unmetIn(drawLineup(request).teams, { apart })).toEqual([])
})
