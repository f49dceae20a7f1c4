interface GasType {
  /** How much of it one flask, or one burst, lets out. */
  readonly cloud: number;
  readonly poisons?: boolean;
  readonly explodes?: boolean;
  readonly opaque?: boolean;
}

export const GAS_KINDS = ['poison', 'marsh-gas', 'smoke'] as const;
export type GasKind = (typeof GAS_KINDS)[number];

export const GASES: Readonly<Record<GasKind, GasType>> = {
  poison: { cloud: 220, poisons: true, explodes: true },
  'marsh-gas': { cloud: 14, explodes: true },
  smoke: { cloud: 450, opaque: true },
};
