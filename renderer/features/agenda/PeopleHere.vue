<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, listed, nameKey } from '@shared/base/text'
import CheckInField from '@renderer/features/league-night/CheckInField.vue'
import { useLeagueNight } from '@renderer/features/league-night/league-night'
import NameChips from '@renderer/features/league-night/NameChips.vue'
import { useRegulars } from '@renderer/features/league-night/regulars'
import { useGuests } from '@renderer/features/phones/guests'
import { entriesIn } from '@renderer/features/tournament/setup/pasted-entries'
import { send } from '@renderer/link/commands'
import { useDraft } from '@renderer/link/draft'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { askWhoIsHereAlready } from './same-people'

const room = useRoom()
const leagueNight = useLeagueNight()
const guests = useGuests()
const notices = useNotices()
const { everybody } = useRegulars()
const pasting = ref(false)
const text = useDraft(
  () => 'pasted check-ins',
  () => '',
)

/** The deck in play, or else the only one there is, as it is just after an import. */
const deck = computed(() => {
  const filled = room.decks.filter(({ cards }) => cards > 0)
  return filled.find(({ id }) => id === room.settings.deckId || filled.length === 1)
})
/** A phone that joins before anybody is checked in finds no evening to check its owner in to. */
const onPhones = computed(() => {
  const known = new Set(leagueNight.attendees.map(({ id }) => id))
  return guests.admitted
    .filter(({ present, playerId }) => present && !known.has(playerId ?? ''))
    .map(({ name }) => name)
})
const pasted = computed(() => {
  const here = new Set(leagueNight.present.map(({ name }) => nameKey(name)))
  const { entries, skipped } = entriesIn(text.value, false, here)
  return { names: entries.flatMap(({ players }) => players), skipped }
})

async function checkInPasted(): Promise<void> {
  if ((await send('session.check-in-all', { names: pasted.value.names })) === undefined) return
  text.value = ''
  pasting.value = false
}

async function checkInDeck(deckId: string): Promise<void> {
  const names = (await send('deck.read', { deckId }))?.cards.map(({ name }) => name)
  if (!names) return
  await askWhoIsHereAlready(names)
  if ((await send('session.check-in-all', { names })) === undefined) return
  await send('settings.change', { settings: { deckId } })
  const keys = names.map(nameKey)
  const twice = names.find((name, index) => keys.indexOf(nameKey(name)) < index)
  if (twice) {
    notices.show(`Two cards say ${isolated(twice)}. Check the second in under another name.`)
  }
}
</script>

<template>
  <section class="box stack" aria-label="Who is here">
    <h2>{{ leagueNight.present.length }} here</h2>
    <KeyButton v-if="room.evening?.session?.ended" @press="send('session.carry-on', {})">
      Carry on with the evening
    </KeyButton>
    <template v-else>
      <CheckInField :players="everybody" />
      <KeyButton
        v-if="deck"
        hotkey="D"
        :detail="`Play with ${isolated(deck.name)}`"
        @press="checkInDeck(deck.id)"
      >
        Everybody on the deck
      </KeyButton>
      <KeyButton
        v-if="onPhones.length > 0"
        hotkey="N"
        :detail="listed(onPhones.map(isolated))"
        @press="send('session.check-in-all', { names: onPhones })"
      >
        Everybody on a phone
      </KeyButton>
      <KeyButton hotkey="P" @press="pasting = true">Paste a list</KeyButton>
    </template>
    <NameChips :players="leagueNight.present" />

    <ModalDialog v-if="pasting" title="Paste a list" @close="pasting = false">
      <textarea
        v-model="text"
        v-focus
        rows="10"
        aria-label="Names"
        placeholder="One to a line"
        dir="auto"
      />
      <p v-if="pasted.skipped > 0" class="hint">
        Skipped as already here or repeated: {{ counted(pasted.skipped, 'line') }}.
      </p>
      <template #actions>
        <KeyButton
          hotkey="Ctrl Enter"
          primary
          :disabled="pasted.names.length === 0"
          @press="checkInPasted"
        >
          Check in {{ counted(pasted.names.length, 'player') }}
        </KeyButton>
      </template>
    </ModalDialog>
  </section>
</template>
