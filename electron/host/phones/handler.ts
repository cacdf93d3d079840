import type { PhoneCommandType, PhoneFields } from '@shared/protocol/phone-commands'
import type { PhoneReply } from '@shared/protocol/phone-messages'
import type { StoredPhone } from '../../store/phones'
import type { Context } from '../commands/handler'

export interface PhoneContext extends Omit<Context, 'sender' | 'confirmed'> {
  phone: StoredPhone
}

export type PhoneHandlers<Types extends PhoneCommandType = PhoneCommandType> = {
  [Type in Types]: (context: PhoneContext, fields: PhoneFields<Type>) => PhoneReply<Type>
}
