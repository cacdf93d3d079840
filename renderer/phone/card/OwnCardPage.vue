<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { PhoneOwnCard } from '@shared/protocol/guest-cards'
import { useDraft } from '@renderer/link/draft'
import { usePages } from '@renderer/table/phone/pages'
import { usePhone } from '@renderer/link/phone/phone'
import BeforeSending from './BeforeSending.vue'
import CardFields from './CardFields.vue'
import { freshDraft, relabelled, type Draft } from './draft'
import { postCard } from './send'
import WithdrawCard from './WithdrawCard.vue'
import YourCards from './YourCards.vue'

const props = defineProps<{ name: string }>()
const phone = usePhone()
const pages = usePages()
/** A phone that is short of memory reloads on coming back from the camera. */
const draft = useDraft<Draft | null>(
  () => 'own-card',
  () => null,
)
const consenting = ref(false)
const withdrawing = shallowRef<PhoneOwnCard | null>(null)

const asked = computed(() => phone.views.ownCards?.asked ?? null)
const cards = computed(() => phone.views.ownCards?.cards ?? [])
const card = computed(() => cards.value.find(({ deckId }) => deckId === asked.value?.deckId))
const isCurrent = computed(
  () => draft.value?.deckId === asked.value?.deckId && draft.value?.owner === props.name,
)

function write(): void {
  if (!asked.value) return
  if (draft.value && isCurrent.value) draft.value.sent = false
  else draft.value = freshDraft(props.name, asked.value, card.value?.person)
}

async function send(): Promise<void> {
  const sending = draft.value
  if (!sending || phone.busy) return
  if (await phone.act(() => postCard(sending))) sending.sent = true
  consenting.value = false
}

function onWithdrawn({ deckId }: PhoneOwnCard): void {
  withdrawing.value = null
  if (draft.value?.deckId === deckId) draft.value = null
}

watch(
  [asked, draft],
  () => {
    const labels = asked.value?.labels
    if (!labels || !draft.value || !isCurrent.value) return
    if (labels.join('\n') === draft.value.labels.join('\n')) return
    draft.value = relabelled(draft.value, labels)
    consenting.value = false
    if (!draft.value.sent) phone.notice = 'The host has changed the questions. Check your answers.'
  },
  { immediate: true },
)

watch(
  () => card.value?.status,
  (status, before) => {
    if (status === 'approved' && draft.value?.sent) draft.value = null
    if (before !== 'waiting' || pages.shown === 'card') return
    if (status === 'approved') phone.notice = 'The host has approved your card.'
    if (status === 'declined') phone.notice = 'The host did not take your card.'
  },
  { immediate: true },
)
</script>

<template>
  <WithdrawCard
    v-if="withdrawing"
    :card="withdrawing"
    @done="onWithdrawn"
    @close="withdrawing = null"
  />
  <YourCards
    v-else-if="!draft || !isCurrent || draft.sent"
    :asked="asked"
    :cards="cards"
    @write="write"
    @withdraw="withdrawing = $event"
  />
  <BeforeSending v-else-if="consenting" @send="send" @close="consenting = false" />
  <CardFields v-else v-model="draft" @next="consenting = true" @close="draft = null" />
</template>
