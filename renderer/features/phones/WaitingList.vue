<script setup lang="ts">
import { X } from '@lucide/vue'
import { listed } from '@shared/base/text'
import { QUEUE_KEY } from '@renderer/features/queue/first-item'
import { send } from '@renderer/link/commands'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useGuests } from './guests'
import HandOver from './HandOver.vue'

const guests = useGuests()
</script>

<template>
  <div v-if="guests.waiting.length > 1" class="pairs">
    <KeyButton :disabled="!guests.next" @press="send('phones.admit-all', {})">
      Let all in
    </KeyButton>
    <KeyButton @press="send('phones.turn-all-away', {})">Turn all away</KeyButton>
  </div>
  <KeyButton
    v-if="guests.returning.length > 1"
    :detail="listed(guests.returning.map(({ name }) => isolated(name)))"
    @press="guests.returning.forEach(guests.admit)"
  >
    Swap in {{ guests.returning.length }} whose old phones are gone
  </KeyButton>
  <ul v-if="guests.waiting.length > 0" class="stack" aria-label="Waiting">
    <li v-for="phone in guests.waiting" :key="phone.id">
      <div class="row">
        <p class="grow">
          <bdi class="prompt">{{ phone.name }}</bdi>
          <span v-if="!phone.playerId" class="hint"> new&nbsp;player</span>
        </p>
        <KeyButton
          :hotkey="phone === guests.next ? QUEUE_KEY : undefined"
          :primary="phone === guests.next"
          @press="guests.admit(phone)"
        >
          {{ phone.replaces ? 'Swap phones' : 'Let in' }}
        </KeyButton>
        <HandOver :phone="phone" />
        <IconButton :icon="X" :label="`Turn ${phone.name} away`" @click="guests.remove(phone)" />
      </div>
      <p v-if="phone.replaces" class="warning">
        <bdi>{{ phone.name }}</bdi> already has a phone. This one would take its place and see their
        hand, so ask them first.
      </p>
    </li>
  </ul>
</template>
