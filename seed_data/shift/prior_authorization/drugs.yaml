semaglutide: {local: SEMAGLUTIDE, name: semaglutide pen injector, class: glp1-agonist, dose: 0.25, every_days: 7, route: subcutaneous}
adalimumab: {local: ADALIMUMAB, name: adalimumab pen injector, class: tnf-blocker, dose: 40, every_days: 14, route: subcutaneous}
