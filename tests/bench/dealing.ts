import { setTimeout as pause } from 'node:timers/promises'
import type { Viewer } from './viewer'

const GAP_MS = 5
const PLAYERS = ['North', 'East', 'South', 'West']

export async function startRound(referee: Viewer, screen: Viewer): Promise<void> {
  await referee.do('match.start', { game: 'call-me', players: PLAYERS })
  const move = { type: 'start-round', category: 'Fruit', words: 1 }
  await referee.do('match.move', { ...referee.target, move })
  await screen.do('ping')
}

/** Deals and takes the card back until `work` is done. Gives each one's time to the big screen. */
export async function dealDuring(referee: Viewer, screen: Viewer, work: () => Promise<unknown>) {
  const times = []
  let working = true
  async function time(type: string, fields = {}): Promise<void> {
    const [shown, sentAt] = [screen.arrival('match'), performance.now()]
    await referee.do(type, { ...referee.target, ...fields })
    times.push((await shown) - sentAt)
    await pause(GAP_MS)
  }
  async function deal(): Promise<void> {
    while (working) {
      await time('match.move', { move: { type: 'deal' } })
      await time('match.undo')
    }
  }
  await Promise.all([deal(), work().finally(() => (working = false))])
  return times
}
