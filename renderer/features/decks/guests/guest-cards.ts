import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useNotices } from '@renderer/link/notices'

/** Whether the referee is looking through the cards that guests have sent. */
export const useGuestCards = defineStore('guest-cards', () => {
  const room = useRoom()
  const notices = useNotices()
  const reviewing = ref(false)

  function review(): void {
    reviewing.value = true
  }

  watch(
    () => room.guestCards.news?.number,
    () => {
      const { news } = room.guestCards
      if (!news || !(news.lasting || room.everOnline)) return
      notices.show(news.text, { untilDismissed: news.lasting })
    },
  )

  watch(
    () => room.guestCards.waiting.length,
    (count) => count === 0 && (reviewing.value = false),
  )

  return { reviewing, review }
})
