<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/base/text'
import type { Secret } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import NextButton from '@renderer/table/panel/NextButton.vue'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated, namer, quoted } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import { cardName, hasPhone, isPrivate } from '../people/match'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import AnchorButtons from './AnchorButtons.vue'
import LayingButtons from './LayingButtons.vue'
import { play, type DominoMatch } from './match'
import { numberOf } from './numbers'

const props = defineProps<{ match: DominoMatch }>()
const field = useTemplateRef('field')
const table = computed(() => props.match.view.table)
const laying = computed(() => (table.value.phase.kind === 'laying' ? table.value.phase : null))
const player = computed(() => namer(props.match.names)(table.value.player))
const name = computed(() => props.match.names[table.value.player])
const onPhone = computed(() => hasPhone(table.value.player))
const isHandPrivate = computed(
  () => props.match.view.options.closedHands && isPrivate(table.value.player),
)
/** The link that the player has sent from their phone. */
const named = computed(() => laying.value?.link ?? null)

const digit = useTurnDraft('digit', () => '')
/** The field is there only once asked for, so that typing never meets a panel full of keys. */
const typing = useTurnDraft('typing', () => false)
/** Outlasts the field, so that going back to lay another card loses no typing. */
const link = useTurnDraft('link', () => '')

watch(
  () => props.match.revision,
  () => {
    if (!laying.value?.laid.length || (named.value && !link.value)) typing.value = false
  },
  { immediate: true },
)

/** What Space picks: the card whose number has been typed, or else the newest. */
const offered = computed(() =>
  digit.value ? table.value.grid[Number(digit.value) - 1]?.card : table.value.anchors.at(-1),
)

const claim = computed(() => {
  const cards = laying.value ? [...laying.value.laid, laying.value.anchor] : []
  return listed(cards.map(({ card }) => cardName(card)))
})

function chooseAnchor(card: CardId | undefined): void {
  if (card !== undefined) void play({ type: 'choose-anchor', card })
}

async function accept(): Promise<void> {
  if (!(await play({ type: 'accept', link: link.value }))) {
    field.value?.focus()
    field.value?.select()
  }
}

function reword(): void {
  link.value = named.value ?? ''
  typing.value = true
}

function numbered(secret: unknown): Laid[] {
  return (secret as Secret).hand.map((card, slot) => ({ card, number: slot + 1 }))
}
</script>

<template>
  <PeoplePanel :match="match">
    <template v-if="typing">
      <h2 class="prompt">What links {{ claim }}?</h2>
      <form class="row" @submit.prevent="accept">
        <input
          ref="field"
          v-model="link"
          v-focus
          class="grow"
          aria-label="The link"
          placeholder="What they have in common"
          dir="auto"
        />
        <KeyButton hotkey="Esc" @press="typing = false">Back</KeyButton>
      </form>
      <p v-if="table.links.length > 0" class="hint">
        Used so far: {{ table.links.map(({ text }) => isolated(text)).join(' · ') }}
      </p>
    </template>

    <template v-else>
      <template v-if="named">
        <h2 class="prompt">Does {{ quoted(named) }} link {{ claim }}?</h2>
        <KeyButton hotkey="T" @press="reword">Change the words</KeyButton>
      </template>
      <template v-else-if="laying">
        <PlayerPrompt v-if="onPhone" :player="name"
          >{{ player }} is laying cards on their phone</PlayerPrompt
        >
        <PlayerPrompt v-else :player="name">
          {{ player }} lays which beside {{ cardName(laying.anchor.card) }}?
        </PlayerPrompt>
        <LayingButtons v-if="!isHandPrivate" :table="table" :laid="laying.laid" :quiet="onPhone" />
      </template>
      <template v-else>
        <PlayerPrompt v-if="onPhone" :player="name"
          >{{ player }} is choosing on their phone</PlayerPrompt
        >
        <PlayerPrompt v-else :player="name">
          Beside which card does {{ player }} play?{{ onDevice ? '' : ' Type its number.' }}
        </PlayerPrompt>
        <AnchorButtons v-model="digit" :table="table" @pick="chooseAnchor" />
        <p v-if="isHandPrivate" class="hint">If it has died, ask the staff.</p>
        <p v-else-if="onPhone" class="hint">
          To play for them, {{ onDevice ? 'tap a card' : 'type a card’s number' }}.
        </p>
        <p v-else-if="table.grid.length > 1" class="hint">
          To read a card first, {{ onDevice ? 'tap Enlarge' : 'press E or F' }}.
        </p>
      </template>
      <div class="pairs">
        <template v-if="laying">
          <KeyButton hotkey="C" @press="play({ type: 'start-over' })">Change anchor</KeyButton>
          <KeyButton
            hotkey="X"
            :disabled="laying.laid.length === 0"
            @press="play({ type: 'reject' })"
          >
            Reject the link
          </KeyButton>
        </template>
        <KeyButton hotkey="O" @press="play({ type: 'pass' })">
          {{ table.cardsLeft > 0 ? 'No play: draw' : 'No play: pass' }}
        </KeyButton>
        <SecretCover
          v-if="match.view.options.closedHands"
          v-slot="{ secret }"
          :match="match"
          :seat="table.player"
          :who="player"
          task="Look at your hand, and call your cards by number"
          hotkey="S"
          label="See the hand"
        >
          <CardBoard :cards="numbered(secret)" :columns="numbered(secret).length > 6 ? 5 : 3" />
        </SecretCover>
      </div>
    </template>

    <template #next>
      <KeyButton v-if="typing" hotkey="Enter" large primary @press="accept">
        Accept the link
      </KeyButton>
      <NextButton v-else-if="named" :detail="named" @step="play({ type: 'accept', link: named })">
        Accept the link
      </NextButton>
      <KeyButton
        v-else-if="laying"
        hotkey="Space"
        large
        primary
        :disabled="laying.laid.length === 0"
        :detail="laying.laid.length > 0 ? claim : 'Lay a card first'"
        @press="typing = true"
      >
        Type the link
      </KeyButton>
      <KeyButton
        v-else
        hotkey="Space"
        large
        :primary="!onPhone"
        :disabled="offered === undefined"
        :detail="digit ? 'Or type a second digit' : 'The newest card with a free side'"
        @press="chooseAnchor(offered)"
      >
        Play beside
        {{
          offered === undefined ? `${digit}…` : `${numberOf(table, offered)} ${cardName(offered)}`
        }}
      </KeyButton>
    </template>
  </PeoplePanel>
</template>
