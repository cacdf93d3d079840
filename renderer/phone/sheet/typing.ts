import { defineStore } from 'pinia'
import { usePhone } from '@renderer/link/phone/phone'
import { sheetTyping } from '@renderer/link/sheet-typing'

/** The host's own words for these are meant for the host. */
const FOR_A_GUEST: Record<string, string> = {
  'not-saved': 'The host’s computer cannot save just now. Tell the host.',
  'no-such-sheet': 'The sheet was closed before your last entries reached it.',
}

/** What this phone types on score sheets. It goes on being sent whatever page is shown. */
export const useTyping = defineStore('sheet-typing', () => {
  const phone = usePhone()
  return sheetTyping({
    isOnline: () => phone.status === 'online' && phone.views.you.status === 'admitted',
    holder: () => phone.token ?? 'newcomer',
    send: (sheetId, edit) => phone.request('edit-sheet', { sheetId, edits: [edit] }),
    onRefusal: ({ code, message }) => (phone.notice = FOR_A_GUEST[code] ?? message),
  })
})
