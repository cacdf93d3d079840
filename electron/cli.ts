import { parseArgs } from 'node:util'
import { refuse } from '@shared/base/refusal'
import { version } from '../package.json'

type Command = (args: string[]) => Promise<void> | void

/** Each is loaded when it is asked for, since loading takes longer than most of them do. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./command-line/serve')).serve],
  ['replay', async () => (await import('./command-line/replay')).replay],
  ['import', async () => (await import('./command-line/import')).importFile],
  ['export', async () => (await import('./command-line/export')).exportCommand],
  ['seat', async () => (await import('./command-line/seat')).seat],
  ['rank', async () => (await import('./command-line/rank')).rankCommand],
  ['backup', async () => (await import('./command-line/backup')).backup],
  ['restore', async () => (await import('./command-line/restore')).restore],
  ['demo', async () => (await import('./command-line/demo')).demo],
])

/** Every other option takes a value. */
const SWITCHES = ['lan', 'overwrite', 'full-names']

const HELP = `Usage: close-call [command] [--data DIR]

  serve [--port N] [--lan] [--allow-host NAME]
      Runs Close Call for a browser, and prints the addresses of the referee panel, the
      big screen and phones. Port 0 picks a free one. --lan lets other devices in, with phones
      on, and --allow-host accepts another name for this machine. This is the default command.

  replay FILE...
      Plays match files, and prints a line of JSON for each.

  import players|results FILE [--dates dmy|mdy|ymd] [--numbers highest|lowest|places]
         [--sheet NAME] [--game TITLE] [--player COLUMN] [--ignore COLUMN]
         [--blank-rows split|join] [--outcome group|first]
         [--co-op GAME] [--tie GAME] [--evenings points|scores] [--in-order]
         [--year YYYY] [--date YYYY-MM-DD]
      Adds what is new in a CSV, TSV, xlsx or BG Stats file, whole or not at all. --dates
      settles dates such as 03/04/2026, and --numbers says who wins where no places are given.
      --game names the game of a sheet that has no column for it. The rest answer what an
      unclear sheet is refused with: whether a column is a player, whether a blank row starts
      another match, whose a row's one "won" or "lost" is, whether a game is co-operative,
      whether bare names are in finishing order, and a missing year or date. --evenings says
      what the cells are where players run down and evenings across.

  import deck FILE [--name NAME] [--photos DIR] [--keep COLUMN] [--overwrite] [--sheet NAME]
         [--consent COLUMN] [--opt-out COLUMN] [--ignore COLUMN]
      Makes a deck from a sheet with a row for each person, or adds the new people to one. FILE
      may be a deck file. Photos are matched by name, and with --name they need no FILE. --keep
      takes a column that would be left out, and --overwrite replaces facts and photos.
      Only a yes under --consent gets a card, a yes under --opt-out gets none, and --ignore
      passes over a column.

  import games FILE [--sheet NAME]
      Adds to the library from a BoardGameGeek collection, a BG Stats export, a sheet with
      Title, Players, Minutes and Copies, or one title a line. What you set by hand stays.

  export players|results|standings [--format csv|json|xlsx] [--season NAME] [--out FILE]
      Writes to FILE, or to standard output. With no season, standings sum all results.

  export site --out DIR [--season NAME] [--full-names]
      Writes a site that needs no server: standings, evenings, tournaments, players and games.
      Names are first name and initial. Run again, it replaces its own pages and no other file.

  export deck [--name NAME] [--format csv|json|xlsx|ccdeck] [--out FILE]
      Writes a deck's names and facts. ccdeck is the deck file, which holds the photos too.
      --name is needed when you have more than one deck.

  seat --players N --table-size K --rounds R [--seed S] [--format text|json]
      Prints a seating plan in which people meet again as seldom as possible.

  rank FILE --rules NAME [--format text|csv|json]
      Ranks rounds that were played anywhere, from a sheet with round, table, player and score.
      NAME is a rule set's file, or close-call, catan, carcassonne, card-game, pods or chess.

  demo --data DIR
      Fills an empty data folder with an invented season and shelf, to look around in.

  backup FILE
      Saves all the data as one file. It works while the app is open.

  restore FILE
      Checks a backup and replaces all the data with it, backing up what is there first.

  --data DIR    Keeps data in DIR instead of the per-user folder.
  --help, --version`

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP)
  if (args.includes('--version')) return console.log(version)

  const word = commandWord(args)
  const load = COMMANDS.get(word?.value ?? 'serve')
  if (!load) refuse('usage', `There is no command called "${word?.value}". See close-call --help.`)
  const command = await load()
  await command(args.filter((_, index) => index !== word?.index))
}

/** The first argument that is neither an option nor an option's value. */
function commandWord(args: string[]): { index: number; value: string } | undefined {
  const names = args.flatMap((arg) => /^--([\w-]+)$/.exec(arg)?.[1] ?? [])
  const options = Object.fromEntries(
    names.map((name) => [name, { type: SWITCHES.includes(name) ? 'boolean' : 'string' }] as const),
  )
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  return tokens.find((token) => token.kind === 'positional')
}

// Whoever reads the output, such as `head`, may stop before its end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  console.error(`Cannot write the output: ${error.message}.`)
  process.exitCode = 1
})

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : String(error))
  process.exitCode = 1
})
