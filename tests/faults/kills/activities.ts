import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { digestOf, hasPendingImport } from './checks'
import { reading } from './laptop'
import { migration } from './migration'

/*
 * An activity sets the host to work, and gives:
 * - `laptop`, whose host is to be killed;
 * - `begun` and `done`, promises between which the kill is aimed;
 * - `alongside`, any play that goes on meanwhile;
 * - `stage`, which tells from what the kill left how far the work had got, or null if it was over;
 * - `check`, for whatever else has to be true after the restart.
 */

const COMMANDS_IN_A_BOUT = 40
const RESULTS_IN_A_SHEET = 400

function play({ laptop, play }) {
  function stage() {
    if (!play.unanswered) return null
    const isSaved = laptop.remains((db) => play.isSaved(db, play.unanswered))
    return isSaved ? 'saved but not answered' : 'sent but not saved'
  }
  return { laptop, done: play.goOn(COMMANDS_IN_A_BOUT), stage }
}

async function importing({ laptop, play, sheets }) {
  const sheet = sheets.next(RESULTS_IN_A_SHEET)
  const upload = await sheets.upload(sheet)
  return {
    laptop,
    begun: laptop.referee.next(({ job }) => job?.progress > 0),
    done: sheets.apply(sheet, upload),
    alongside: play.goOn(),
    stage: () => (laptop.remains(hasPendingImport) ? 'with some of its rows written' : null),
  }
}

/** It is one commit, so only the missing answer shows that it was under way. */
async function deckImport({ laptop, play, decks }) {
  const [deck, upload] = [decks.next, await decks.upload()]
  function stage() {
    if (decks.applied.includes(deck)) return null
    const held = laptop.remains((db) => decks.heldIn(db))
    return held.includes(deck) ? 'after its commit' : 'before its commit'
  }
  return {
    laptop,
    begun: laptop.referee.next(({ job }) => job),
    done: decks.apply(deck, upload),
    alongside: play.goOn(),
    stage,
  }
}

/** The one before an import, which is the same work as the daily one and can be asked for. */
async function automaticBackup({ laptop, play, sheets }) {
  const sheet = sheets.next(1)
  const upload = await sheets.upload(sheet)
  return {
    laptop,
    begun: laptop.touches(laptop.shelf, /\.partial$/),
    done: sheets.apply(sheet, upload),
    alongside: play.goOn(),
    stage: () => (laptop.drafts().length > 0 ? 'with its draft on the shelf' : null),
  }
}

function savedBackup({ laptop, play }) {
  return {
    laptop,
    begun: laptop.touches(laptop.temporary, /./),
    done: laptop.call('/api/backup'),
    alongside: play.goOn(),
    stage: () => (readdirSync(laptop.temporary).length > 0 ? 'with its copy unsent' : null),
  }
}

async function restore({ laptop, play }) {
  const backup = await laptop.call('/api/backup')
  const [backedUp, commands] = [reading(laptop.file, digestOf), play.acknowledged.length]
  await play.goOn(10)
  const present = reading(laptop.file, digestOf)
  let acknowledged = false

  function stage() {
    if (readdirSync(laptop.temporary).length === 0) return null
    return laptop.remains(digestOf) === present ? 'before its commit' : 'after its commit'
  }
  function check() {
    const found = reading(laptop.file, digestOf)
    if (found === backedUp) return play.rewind(commands)
    assert(!acknowledged, 'An acknowledged restore was lost.')
    assert.equal(found, present, 'The data is neither what it was nor the backup.')
  }
  return {
    laptop,
    begun: laptop.touches(laptop.temporary, /./),
    done: laptop.call('/api/backup/restore', backup).then(() => (acknowledged = true)),
    stage,
    check,
  }
}

export const ACTIVITIES = {
  play,
  import: importing,
  'deck import': deckImport,
  'automatic backup': automaticBackup,
  'saved backup': savedBackup,
  restore,
  'backup before a migration': (venue) => migration(venue, 'backup'),
  migration: (venue) => migration(venue, 'steps'),
}
