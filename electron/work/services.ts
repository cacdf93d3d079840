import { ImportDesk } from './import-desk'
import { LeagueDesk } from './league-desk'
import { PhotoDesk } from './photo-desk'
import { SeatingDesk } from './seating-desk'

/** Work that would hold up a deal if the main thread did it. None of it opens SQLite. */
export const SERVICES = {
  import: () => new ImportDesk(),
  league: () => new LeagueDesk(),
  photo: () => new PhotoDesk(),
  seating: () => new SeatingDesk(),
}

export type ServiceName = keyof typeof SERVICES
export type Service<Name extends ServiceName> = ReturnType<(typeof SERVICES)[Name]>

export interface Request {
  number: number
  method: string
  args: unknown[]
}

export type Response = { number: number } & (
  { value: unknown } | { refusal: { code: string; message: string } } | { fault: Error }
)

export function perform(service: object, method: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(service, method) as () => unknown, service, args)
}
