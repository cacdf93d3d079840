import type { Handlers, Topics } from './pages'
import type { PhoneHandlers, PhoneTopics } from './phones'
import type { Reaction } from './publisher'
import type { Route } from './route'

/** What a feature adds to the host. */
export interface Feature {
  commands?: Partial<Handlers<unknown>>
  topics?: Partial<Topics>
  routes?: Route[]
  phoneCommands?: Partial<PhoneHandlers<unknown>>
  phoneTopics?: Partial<PhoneTopics>
  reactions?: Reaction[]
  /** Called once the port is open. */
  start?: () => void | Promise<void>
  close?: () => void
}

type Table = 'commands' | 'topics' | 'phoneCommands' | 'phoneTopics'
type TableOf<Each, Name extends Table> = Each extends Record<Name, infer Entries> ? Entries : never
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** Checks a feature's parts, and keeps the type of each, so that `combine` knows what it has. */
export function feature<Needs, Parts extends Feature>(
  make: (needs: Needs) => Parts,
): (needs: Needs) => Parts {
  return make
}

/** One table from every feature's. A command or a topic that none of them has is not in its type. */
export function combine<All extends Record<string, Feature>, Name extends Table>(
  features: All,
  name: Name,
): AllOf<TableOf<All[keyof All], Name>> {
  return Object.assign({}, ...Object.values(features).map((each) => each[name])) as never
}
