<script setup lang="ts">
import type { PhoneOwnCard } from '@shared/protocol/guest-cards'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

const props = defineProps<{ card: PhoneOwnCard }>()
const emit = defineEmits<{ done: [card: PhoneOwnCard]; close: [] }>()
const phone = usePhone()

function withdraw(): Promise<boolean> {
  const { card } = props
  return phone.act(async () => {
    const { elsewhere } = await phone.request('withdrawCard', { cardId: card.id })
    phone.notice = elsewhere
      ? 'Deleted. Another deck may have a copy: the host has been asked to delete it.'
      : 'Your card has been deleted.'
    emit('done', card)
  })
}
</script>

<template>
  <PhoneTask title="Delete your card?">
    <p>
      Your card, with its answers and photo, goes from the deck and its copies, from every game that
      it was in, and from the host’s automatic backups. Scores stay.
    </p>
    <p class="hint">
      It stays on anything that the host has already printed or saved elsewhere. Ask them about
      those.
    </p>
    <template #actions>
      <div class="pair">
        <button type="button" @click="emit('close')">Keep it</button>
        <button type="button" class="primary" :disabled="phone.busy" @click="withdraw">
          Delete
        </button>
      </div>
    </template>
  </PhoneTask>
</template>
