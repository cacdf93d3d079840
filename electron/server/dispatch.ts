import type { z } from 'zod'
import { parseOrRefuse } from '@shared/base/refusal'
import type { Envelope } from '@shared/protocol/commands'

/** The commands that one kind of sender may give: no other can reach a handler. */
export class AllowList<Type extends string, Call> {
  constructor(
    private readonly schemas: Record<Type, z.ZodType>,
    private readonly handlers: Record<NoInfer<Type>, (call: Call, fields: never) => unknown>,
  ) {}

  has(type: string): type is Type {
    return Object.hasOwn(this.schemas, type)
  }

  /** Checks the command's fields, and gives its handler's reply. */
  dispatch(type: Type, call: Call, command: Envelope): unknown {
    return this.handlers[type](call, parseOrRefuse(this.schemas[type], command, 'That') as never)
  }
}

type Bound<Handlers, Needs> = {
  [Type in keyof Handlers]: Handlers[Type] extends (
    context: infer Context,
    fields: infer Fields,
  ) => infer Reply
    ? (call: Omit<Context, keyof Needs>, fields: Fields) => Reply
    : never
}

/** Gives handlers what they need. Each then finds that beside its call, in one context. */
export function bind<
  Needs extends object,
  Handlers extends Record<string, (context: never, fields: never) => unknown>,
>(needs: Needs, handlers: Handlers): Bound<Handlers, Needs> {
  const bound = Object.entries(handlers).map(([type, handler]) => [
    type,
    (call: object, fields: never) => handler({ ...needs, ...call } as never, fields),
  ])
  return Object.fromEntries(bound) as Bound<Handlers, Needs>
}
