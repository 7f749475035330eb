export interface MembershipFigures {
  members: number;
  paused: number;
  failing: number;
  monthlyCents: number;
  invited: number;
  joined: number;
  toReview: number;
}
